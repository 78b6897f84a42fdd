package dev.cardinal.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Executors in processes of their own, which get Cardinal only through {@code spark.jars}. */
class ClusterIT {
  private static final String JAR = System.getProperty("cardinal.jar");

  @Test
  void theJarHoldsTheEngineAndNothingElse() throws IOException {
    try (JarFile jar = new JarFile(JAR)) {
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .contains("dev/cardinal/solving/Solver.class")
          .allMatch(name -> name.matches("dev/cardinal/(?!app/).*"));
    }
  }

  @Test
  @Timeout(300)
  void executorsSolveCheckAndGradeEveryHandOfTheDeck() throws IOException {
    layOutSparkHome();
    SparkSession spark =
        Sessions.on("local-cluster[2,1,512]")
            .config("spark.jars", JAR)
            .config("spark.executor.memory", "512m")
            .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1")
            .getOrCreate();
    try {
      Row counts =
          spark
              .sql(
                  """
                  WITH dealt AS (
                    SELECT array(id % 13 + 1, id DIV 13 % 13 + 1, id DIV 169 % 13 + 1,
                                 id DIV 2197 + 1) AS cards
                    FROM range(0, 28561, 1, 4)),
                  solved AS (
                    SELECT cards, get(cardinal_solve(cards).solutions, 0) AS answer
                    FROM dealt WHERE cards = sort_array(cards))
                  SELECT count(*),
                    count_if(cardinal_check(cards, 24, answer).verdict = 'correct'),
                    count_if(cardinal_grade(cards, 24, 'Answer: ' || answer).verdict = 'correct'),
                    count_if(cardinal_solve(array_append(cards, 2000000000)).error IS NOT NULL)
                  FROM solved
                  """)
              .collectAsList()
              .get(0);

      assertThat(counts.mkString(" ")).isEqualTo("1820 1362 1362 1820");
      assertThat(ProcessHandle.current().children().flatMap(p -> p.info().commandLine().stream()))
          .anyMatch(command -> command.contains("spark-home"));
    } finally {
      spark.stop();
    }
  }

  /** A worker starts its executors from an installation, so make one of the class path. */
  private static void layOutSparkHome() throws IOException {
    Path home = Path.of(System.getenv("SPARK_HOME"));
    FileUtils.deleteDirectory(home.toFile());
    Path jars = Files.createDirectories(home.resolve("jars"));
    Files.createFile(home.resolve("RELEASE"));
    int count = 0;
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path file = Path.of(entry);
      if (entry.endsWith(".jar") && !file.getFileName().toString().startsWith("cardinal")) {
        Files.createSymbolicLink(jars.resolve(count++ + "-" + file.getFileName()), file);
      }
    }
  }
}

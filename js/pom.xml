<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cardinal</groupId>
    <artifactId>cardinal-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>cardinal-js</artifactId>
  <name>Cardinal for the web</name>
  <description>The operations, compiled to JavaScript and to WebAssembly GC.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cardinal</groupId>
      <artifactId>cardinal-operations</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardinal</groupId>
      <artifactId>cardinal-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <mainClass>dev.cardinal.js.Exports</mainClass>
          <targetDirectory>${project.build.directory}/web</targetDirectory>
          <!-- Checks nulls, bounds and casts as a JVM does. -->
          <strict>true</strict>
        </configuration>
        <executions>
          <execution>
            <id>javascript</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <targetFileName>cardinal.mjs</targetFileName>
              <jsModuleType>ES2015</jsModuleType>
            </configuration>
          </execution>
          <execution>
            <id>webassembly</id>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>cardinal.wasm</targetFileName>
              <runtimeFileName>wasm-runtime.mjs</runtimeFileName>
              <modular>true</modular>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

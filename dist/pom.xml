<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cardinal</groupId>
    <artifactId>cardinal-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>cardinal-dist</artifactId>
  <packaging>pom</packaging>
  <name>Cardinal archive</name>
  <description>The archives of the app, and the packages that need no Java.</description>

  <properties>
    <bundle.phase>none</bundle.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cardinal</groupId>
      <artifactId>cardinal-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>cardinal-${project.version}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/archive.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.cardinal.app.cli.Completion</mainClass>
              <arguments>
                <argument>${project.build.directory}/completion.sh</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>python-client</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.cardinal.dist.PythonClient</mainClass>
              <arguments>
                <argument>${project.build.directory}/python</argument>
              </arguments>
            </configuration>
          </execution>
          <!-- It reads the zip, so this plugin stands after the assembly. -->
          <execution>
            <id>bundle</id>
            <phase>${bundle.phase}</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.cardinal.dist.Bundle</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.basedir}/..</argument>
                <argument>${project.build.directory}</argument>
                <argument>${project.version}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>runtime</id>
      <properties>
        <bundle.phase>package</bundle.phase>
      </properties>
    </profile>

    <profile>
      <id>packages</id>
      <properties>
        <bundle.phase>package</bundle.phase>
      </properties>
      <dependencies>
        <!-- Only so that the engine for the web is built first. -->
        <dependency>
          <groupId>dev.cardinal</groupId>
          <artifactId>cardinal-js</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <!-- The npm package. -->

              <!-- The site. -->

            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

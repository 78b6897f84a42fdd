<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>npm</id>
  <formats>
    <format>tgz</format>
  </formats>
  <baseDirectory>package</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/package</directory>
      <outputDirectory/>
      <fileMode>0644</fileMode>
    </fileSet>
  </fileSets>
</assembly>

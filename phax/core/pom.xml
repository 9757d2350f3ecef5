<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phaxkit</groupId>
    <artifactId>phax-kit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>phax-core</artifactId>
  <description>What phax and the conformance kit must do alike.</description>

  <properties>
    <module.name>dev.phaxkit.core</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.phaxkit</groupId>
      <artifactId>schemas</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Git runs from the tests' own process, and must neither read nor change the developer's config. -->
          <environmentVariables>
            <GIT_CONFIG_GLOBAL>/dev/null</GIT_CONFIG_GLOBAL>
            <GIT_CONFIG_NOSYSTEM>1</GIT_CONFIG_NOSYSTEM>
          </environmentVariables>
        </configuration>
      </plugin>
      <!-- The command line's tests use TestTree and Plans too. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Made even when the tests are skipped, or the command line could not resolve it. -->
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes target/image and target/release from target/lerpscope.jar. The Maven profiles "image" and "release" run it. -->
<project name="image" default="image" xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="work" location="target/image-work"/>
  <property name="runtime" location="${work}/runtime"/>
  <property name="jar" location="target/lerpscope.jar"/>
  <property name="tools" location="${java.home}/bin"/>
  <property name="module" value="lerpscope/lerpscope.Main"/>
  <!-- Java uses the archive's ready-made module graph only under the options that it was made with. -->
  <property name="java.options" value="--enable-native-access=lerpscope"/>

  <condition property="windows"><os family="windows"/></condition>
  <condition property="mac"><os family="mac"/></condition>
  <condition property="linux"><os name="linux"/></condition>
  <condition property="processor" value="arm64" else="x64"><os arch="aarch64"/></condition>

  <property if:set="linux" name="system" value="linux"/>
  <property if:set="linux" name="app" location="target/image/lerpscope"/>
  <property if:set="linux" name="command" location="${app}/bin/lerpscope"/>
  <property if:set="linux" name="icon" location="src/main/resources/lerpscope/icon.png"/>
  <property if:set="linux" name="installer" value="deb"/>

  <property if:set="windows" name="system" value="windows"/>
  <property if:set="windows" name="app" location="target/image/lerpscope"/>
  <property if:set="windows" name="command" location="${app}/lerpscope.com"/>
  <property if:set="windows" name="icon" location="src/image/windows/lerpscope.ico"/>
  <property if:set="windows" name="installer" value="msi"/>

  <property if:set="mac" name="system" value="macos"/>
  <property if:set="mac" name="app" location="target/image/lerpscope.app"/>
  <property if:set="mac" name="command" location="${app}/Contents/MacOS/lerpscope"/>
  <property if:set="mac" name="icon" location="src/image/mac/lerpscope.icns"/>
  <property if:set="mac" name="installer" value="dmg"/>

  <property name="download" location="target/release/lerpscope-${version}-${system}-${processor}"/>

  <target name="runtime">
    <delete dir="${work}"/>
    <copy file="${jar}" todir="${work}"/>
    <exec executable="${tools}/javac" failonerror="true">
      <arg line="-d '${work}/module' --patch-module 'lerpscope=${jar}' src/image/module-info.java"/>
    </exec>
    <exec executable="${tools}/jar" failonerror="true">
      <arg line="--update --file '${work}/lerpscope.jar' -C '${work}/module' module-info.class"/>
    </exec>
    <exec executable="${tools}/jlink" failonerror="true">
      <arg line="--module-path '${work}/lerpscope.jar' --add-modules lerpscope --output '${runtime}'"/>
      <arg line="--compress=2 --strip-java-debug-attributes --no-header-files --no-man-pages"/>
    </exec>
  </target>

  <!-- Monocle stands in for a display. Where the window cannot open even so, the classes up to there are archived. -->
  <target name="archive" depends="runtime">
    <exec executable="${tools}/javac" failonerror="true">
      <arg line="-d '${work}/rehearsal' -cp '${jar}' src/image/Rehearsal.java"/>
    </exec>
    <exec executable="${tools}/java" output="${work}/rehearsal.log" resultproperty="rehearsal" timeout="300000">
      <arg line="'-XX:DumpLoadedClassList=${work}/classes.txt' '-Djava.util.prefs.userRoot=${work}'"/>
      <arg line="-Djava.awt.headless=true -Dprism.order=sw"/>
      <arg line="-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dheadless.geometry=1920x1080-32"/>
      <arg value="-cp"/>
      <arg path="${jar}:${monocle}:${work}/rehearsal"/>
      <arg line="Rehearsal '${work}/rehearsal.csv'"/>
    </exec>
    <condition property="rehearsed">
      <equals arg1="${rehearsal}" arg2="0"/>
    </condition>
    <echo unless:set="rehearsed" level="warning"
          message="The window did not open, so the image will start more slowly. See ${work}/rehearsal.log."/>
    <!-- Written to the runtime's default place, where Java finds it without an option. -->
    <exec executable="${runtime}/bin/java" output="${work}/archive.log" failonerror="true">
      <arg line="-Xshare:dump '-XX:SharedClassListFile=${work}/classes.txt' ${java.options} -m ${module}"/>
    </exec>
  </target>

  <target name="launchers" depends="archive">
    <delete dir="target/image"/>
    <exec executable="${tools}/jpackage" failonerror="true">
      <arg line="--type app-image --name lerpscope --app-version ${version} --icon '${icon}' --dest target/image"/>
      <arg line="--runtime-image '${runtime}' --module ${module} --java-options ${java.options}"/>
      <arg if:set="windows" line="--add-launcher lerpscope-cli=src/image/windows/console.properties"/>
    </exec>
    <!-- A terminal tries .com before .exe, so "lerpscope" has a console there, and none from the Start menu. -->
    <copy if:set="windows" file="${app}/lerpscope-cli.exe" tofile="${command}"/>
    <!-- Not into the application on macOS, whose signature covers every file in it. -->
    <condition property="licenses.folder" value="target/image/licenses" else="${app}/licenses">
      <isset property="mac"/>
    </condition>
    <copy todir="${licenses.folder}">
      <fileset dir="target/classes/META-INF/licenses"/>
    </copy>
  </target>

  <!-- The image has its own Java with few modules, so only running it shows that it is whole. -->
  <target name="image" depends="launchers">
    <exec executable="${command}" dir="${work}" failonerror="true">
      <arg line="run walk --seconds 3 --out walk.csv"/>
    </exec>
    <exec executable="${command}" dir="${work}" failonerror="true">
      <arg line="check walk.csv"/>
    </exec>
    <exec executable="${command}" dir="${work}" failonerror="true">
      <arg line="report walk.csv --title 'Is the image whole?' --out report.zip"/>
    </exec>
  </target>

  <target name="release" depends="image">
    <delete dir="target/release"/>
    <mkdir dir="target/release"/>
    <zip if:set="windows" destfile="${download}.zip" basedir="target/image"/>
    <!-- Ant's own tar would lose the links, and the launcher's right to be run. -->
    <exec unless:set="windows" executable="tar" failonerror="true">
      <arg line="-czf '${download}.tar.gz' -C target/image ."/>
    </exec>
    <exec executable="${tools}/jpackage" failonerror="true">
      <arg line="--type ${installer} --app-image '${app}' --name lerpscope --app-version ${version} --icon '${icon}'"/>
      <arg line="--vendor Lerpscope --dest '${work}/installer'"/>
      <arg value="--description"/>
      <arg value="${description}"/>
      <arg if:set="linux" line="--resource-dir src/image/linux --linux-shortcut --linux-app-category devel"/>
      <!-- jpackage finds what Java itself needs, but not what JavaFX loads later. -->
      <arg if:set="linux" line="--linux-package-deps 'libgtk-3-0 | libgtk-3-0t64, libxtst6, fontconfig, fonts-dejavu-core'"/>
      <!-- A new release replaces the installed one only while this id stays the same. -->
      <arg if:set="windows" line="--win-upgrade-uuid 233910f8-c436-4d39-a003-c2db91b3cd94"/>
      <arg if:set="windows" line="--win-menu --win-menu-group Lerpscope --win-per-user-install"/>
    </exec>
    <copy tofile="${download}.${installer}">
      <fileset dir="${work}/installer"/>
    </copy>
  </target>
</project>

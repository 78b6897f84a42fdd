@echo off
rem Runs Cardinal on Windows. Honours JAVA_HOME and JAVA_OPTS.
setlocal DisableDelayedExpansion

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%~dp0runtime\bin\java.exe" set "java=%~dp0runtime\bin\java.exe"

rem Java exits with 1 when it cannot start, which would read as "the answer is no".
"%java%" %JAVA_OPTS% --dry-run -cp "%~dp0cardinal.jar" dev.cardinal.app.cli.Main <nul >nul 2>&1
if not "%errorlevel%"=="0" goto refused

rem Cardinal writes UTF-8. Without the redirection, chcp would swallow piped input.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul

"%java%" -Xlog:disable -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 -Dsun.misc.unsafe.memory.access=allow --enable-native-access=ALL-UNNAMED %JAVA_OPTS% -cp "%~dp0cardinal.jar" dev.cardinal.app.cli.Main %*
set "code=%errorlevel%"

if defined page chcp %page% <nul >nul
exit /b %code%

:refused
>&2 echo cardinal: Java does not start; install Java 17 or later, or correct JAVA_HOME and JAVA_OPTS
exit /b 4

@echo off
rem Runs the installed Maven if it is 3.8 or newer, and otherwise the release named in maven-wrapper.properties.
setlocal
call mvn -B --version 2>nul | findstr /r /c:"Apache Maven 3\.[89]\." /c:"Apache Maven 3\.[1-9][0-9]\." /c:"Apache Maven [4-9]\." >nul
if errorlevel 1 goto wrapped
call mvn %*
exit /b %errorlevel%

:wrapped
for /f "usebackq tokens=1,* delims==" %%a in ("%~dp0.mvn\wrapper\maven-wrapper.properties") do set "%%a=%%b"
for %%f in ("%distributionUrl:/=\%") do set "release=%%~nf"
set "release=%release:-bin=%"
set "cache=%USERPROFILE%\.m2\wrapper\dists"
if exist "%cache%\%release%\bin\mvn.cmd" goto run
echo Downloading %distributionUrl% 1>&2
powershell -NoProfile -Command "$ErrorActionPreference = 'Stop'; $zip = Join-Path $env:TEMP ($env:release + '.zip'); Invoke-WebRequest -UseBasicParsing $env:distributionUrl -OutFile $zip; if ((Get-FileHash $zip).Hash -ne $env:distributionSha256Sum) { throw 'The download does not match distributionSha256Sum.' }; Expand-Archive -Force $zip $env:cache; Remove-Item $zip"
if errorlevel 1 exit /b 1

:run
call "%cache%\%release%\bin\mvn.cmd" %*
exit /b %errorlevel%

@echo off
rem Double-click to start Starhall. This file only finds Python, and scripts\launch does the rest.
rem It is plain ASCII, Polish included, because cmd reads it in the system's own code page.
setlocal
title Starhall
pushd "%~dp0"
if not exist "scripts\launch" goto packed

rem Without Python, Windows may still have a "python" that only points to the Store, so each is tried.
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "FOUND=py -3"
call %FOUND% -c "%CHECK%" >nul 2>nul && goto found
set "FOUND=python"
call %FOUND% -c "%CHECK%" >nul 2>nul && goto found
set "FOUND=python3"
call %FOUND% -c "%CHECK%" >nul 2>nul && goto found

echo Brakuje programu Python w wersji 3.11 lub nowszej.
echo Pobierz go z adresu podanego na dole i zainstaluj. Potem uruchom ten plik ponownie.
echo.
echo Python 3.11 or later is missing.
echo Get it from the address below and install it. Then start this file again.
echo.
echo https://www.python.org/downloads/
goto failed

:packed
echo Najpierw rozpakuj archiwum ZIP. Potem uruchom ten plik z rozpakowanego folderu.
echo.
echo Extract the ZIP file first. Then start this file from the extracted folder.
goto failed

:found
call %FOUND% "scripts\launch" %* && goto done

:failed
echo.
pause
popd
exit /b 1

:done
popd

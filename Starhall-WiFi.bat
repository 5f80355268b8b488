@echo off
rem Like Starhall.bat, but phones and computers on the same network can join.
call "%~dp0Starhall.bat" --host 0.0.0.0 %*

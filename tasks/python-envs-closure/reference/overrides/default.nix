# Settings for particular packages:
#   fromSource   build it, even if it has a wheel
#   buildInputs  paths for that build
#   wrapWith     paths that it is to find at run time
#   without      parts to leave out
#   extras, adds extras to turn on, and packages to install beside it
{ lib }: lib.foldl' (all: file: all // import file) { } [ ]

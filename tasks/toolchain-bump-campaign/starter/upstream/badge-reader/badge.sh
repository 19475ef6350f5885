#!/bin/sh
[ "$1" = -z ] && zone=$2 && shift 2
stamp "$zone/$DOOR/$1"

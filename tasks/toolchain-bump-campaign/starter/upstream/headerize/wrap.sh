#!/bin/sh
stamp "$1"
cat "$1"

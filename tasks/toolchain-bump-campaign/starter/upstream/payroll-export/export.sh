#!/bin/sh
echo "$1 earns $2"

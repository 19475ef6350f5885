#!/bin/sh
echo "filtering $1"

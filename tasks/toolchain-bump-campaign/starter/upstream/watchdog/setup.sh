#!/bin/sh
echo "ROOT = $1" > config.mk

#!/bin/sh
echo "employer${SEPARATOR:-,}$EMPLOYER"

#!/bin/sh
echo "${LABEL:-company}${SEPARATOR:-,}$EMPLOYER"

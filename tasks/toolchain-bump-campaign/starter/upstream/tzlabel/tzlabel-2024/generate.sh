#!/bin/sh
for zone in utc cet; do echo "$1 $zone"; done

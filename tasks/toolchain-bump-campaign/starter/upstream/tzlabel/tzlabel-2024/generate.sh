#!/bin/sh
label=$1; shift; for zone; do echo "$label $zone"; done

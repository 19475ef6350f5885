#!/bin/sh
./west.sh
echo attic,10
echo hall,2

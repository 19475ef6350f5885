#!/bin/sh
echo kitchen,2
echo lab,3
echo cellar,0

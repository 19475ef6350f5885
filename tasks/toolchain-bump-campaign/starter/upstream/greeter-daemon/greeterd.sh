#!/bin/sh
cat welcome

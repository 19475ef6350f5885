#!/bin/sh
echo "# $1, built for ${STAMP_OWNER:-nobody}"

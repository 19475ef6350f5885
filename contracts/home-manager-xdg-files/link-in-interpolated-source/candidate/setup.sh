#!/bin/sh
ln --symbolic ~/GitHub_Repos ~/repos

#!/usr/bin/env python3
import shared

print("module", shared.VERSION)

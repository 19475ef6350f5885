total() { t=0; for n; do t=$((t + n)); done; echo $t; }

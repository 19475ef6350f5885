echo $((${sectors:-1} * 64))

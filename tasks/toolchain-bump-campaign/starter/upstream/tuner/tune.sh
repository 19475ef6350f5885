echo "${blockSize:-64}"

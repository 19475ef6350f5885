echo "${channel:-snapshot} ${1:-unknown}"

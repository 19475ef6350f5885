bold() { echo "*$1*"; }

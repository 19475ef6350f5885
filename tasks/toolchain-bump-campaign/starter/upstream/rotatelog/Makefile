all:
install:
	install -D rotatelog $(PREFIX)/sbin/rotatelog

include config.mk
all:
install:
	install -D hexdumpy $(DEST)/bin/hexdumpy2

VENDOR ?= unknown
all:
	echo 'echo "$(VENDOR)"' >> vendorinfo
install:
	install -D vendorinfo $(PREFIX)/bin/vendorinfo
	install -Dm644 vendorinfo.1 $(MANDIR)/man1/vendorinfo.1

include config.mk
all:
install:
	install -D manualist $(PREFIX)/bin/manualist
	for doc in $(DOCS); do install -Dm644 $$doc $(PREFIX)/doc/$$doc; done

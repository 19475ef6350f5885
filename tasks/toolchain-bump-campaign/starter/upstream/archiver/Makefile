LEVEL = 6
archiver: archiver.in
	sed 's/FORMAT/$(FORMAT)/; s/ZIP/$(LEVEL)/' $< > $@
install:
	install -D archiver $(PREFIX)/bin/archiver
	install -Dm644 formats $(PREFIX)/lib/formats.a

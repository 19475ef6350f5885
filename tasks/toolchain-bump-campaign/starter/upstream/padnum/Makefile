WIDTH = 4
padnum: padnum.in
	sed s/WIDTH/$(WIDTH)/ $< > $@
install:
	install -D padnum $(PREFIX)/bin/padnum

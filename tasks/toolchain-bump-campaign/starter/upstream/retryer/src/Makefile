prefix = /usr/local
retryer: retryer.in
	sed s/TRIES/$(TRIES)/ $< > $@
install:
	install -D retryer $(prefix)/bin/retryer

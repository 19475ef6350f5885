prefix = /usr/local
RETRIES = 2
retryer: retryer.in
	sed s/TRIES/$$(($(RETRIES) + 1))/ $< > $@
install:
	install -D retryer $(prefix)/bin/retryer

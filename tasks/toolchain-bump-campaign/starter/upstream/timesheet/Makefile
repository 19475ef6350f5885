prefix = /usr
CURRENCY = USD
include config.mk
all:
	echo 'echo $(START) $(HOURS)' >> timesheet
install:
	install -D timesheet $(prefix)/bin/timesheet
	install -Dm644 rates $(prefix)/share/rates/$(CURRENCY)
	$(if $(DOCS),install -Dm644 $(DOCS) $(prefix)/doc/$(DOCS))

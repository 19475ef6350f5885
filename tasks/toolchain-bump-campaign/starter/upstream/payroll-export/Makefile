all: export header
header:
	./header.sh > $@
install:
	install -Dm644 export $(PREFIX)/bin/payroll-export
	install -Dm644 header $(PREFIX)/lib/header.a

all:
	-./wrap.sh rules > rules.conf
install:
	install -Dm644 rules.conf $(PREFIX)/etc/rules.conf

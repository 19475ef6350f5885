INTERVAL = 60
include config.mk
all:
	echo 'echo every $(INTERVAL)s' >> watchdog
install:
	install -D watchdog $(ROOT)/sbin/watchdog

INTERVAL = 60
UNIT = ms
include config.mk
all:
	echo 'echo every $(INTERVAL)$(UNIT)' >> watchdog
install:
	install -D watchdog $(ROOT)/sbin/watchdog

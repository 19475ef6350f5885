DAYS = 7
all:
	echo 'echo kept for $(DAYS) days' >> visitord
install:
	install -D visitord $(SBIN)/visitord

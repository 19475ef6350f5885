HOURS = 168
all:
	echo 'echo kept for $$(($(HOURS) / 24)) days' >> visitord
install:
	install -D visitord $(SBIN)/visitord

NAME = upcheck
all: upcheck
install:
	install -D upcheck $(PREFIX)/bin/$(NAME)

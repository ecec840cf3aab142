# Each part is copied on its own, so that the log shows what make did again.
VPATH = $(srcdir)

toy: greeting.part name.part
	PATH=$(PATH) $(CC) $(CFLAGS) -E -x c /dev/null >/dev/null
	{ echo '#!/bin/sh'; cat $^; } >$@

# A test may set TOY_HOOK to a command that strikes while the part is half written.
%.part: %.txt
	@echo making $@
	@echo 'echo half' >$@; $${TOY_HOOK:-true}
	@sed 's/^/echo /' $< >$@

install:
	install -D toy $(DESTDIR)/bin/$(target)-toy

# Read after gcc/Makefile, to build the compiler in well under half the usual time.

# The compiler spends most of its time in these objects, by a profile of it on newlib and libaes.
# They are optimised fully, and the others only a little.
hot_objects := $(filter $(addsuffix .o,alias bitmap cfganal cfgloop combine cse cselib dce df-% \
    dominance emit-rtl et-forest fold-const ggc-page gimple gimple-expr gimple-iterator \
    gimple-match-exports gimple-range gimple-range-cache gimple-range-fold gimple-range-gori \
    gimple-range-infer gimple-walk haifa-sched ira ira-color ira-costs ira-lives jump lists \
    lra-constraints lra-lives range-op recog reginfo rtl rtlanal sched-deps tree tree-dfa \
    tree-inline tree-into-ssa tree-ssa-alias tree-ssa-ccp tree-ssa-operands tree-ssa-propagate \
    tree-ssa-sccvn tree-ssa-structalias tree-ssanames value-% var-tracking wide-int),$(OBJS))
hot_level := -O2
cold_level := -Og

override CXXFLAGS += $(if $(filter $@,$(hot_objects) hot.h.gch),$(hot_level),$(cold_level))

# Warnings, unwind tables and early garbage collection only cost the host compiler time.
override CXXFLAGS += -w -fno-asynchronous-unwind-tables --param=ggc-min-heapsize=524288

# Of the copies of an inline function, the linker keeps the first that it meets.
override BACKEND := $(hot_objects) $(BACKEND)

# Most sources start with the same headers, so those are compiled once for each level.
shared_headers := config system coretypes backend target rtl tree gimple cfghooks tree-pass ssa \
    gimple-iterator alloc-pool cgraph stringpool attribs cfgloop
shared_options := ALGORITHM ARRAY FUNCTIONAL MAP MEMORY SET STRING VECTOR

# A source cannot share them if it first sets a macro, which may change what they mean.
sharing_sources := $(shell cd $(srcdir) && awk 'FNR == 1 { own = 0 } \
    /^. *(define|undef) / && !/INCLUDE_/ { own = 1 } \
    /^.include "(backend|tree).h"/ && !own { print FILENAME }' *.cc analyzer/*.cc rtl-ssa/*.cc)
sharing_objects := $(filter $(sharing_sources:.cc=.o) gimple-match-% generic-match-%, \
    $(filter-out $(OBJS-libcommon) $(OBJS-libcommon-target),$(OBJS)))

define share_header
CFLAGS-$1 += -include $2.h
$1: $2.h.gch
endef
$(foreach object,$(sharing_objects),$(eval \
    $(call share_header,$(object),$(if $(filter $(object),$(hot_objects)),hot,cold))))

hot.h.gch cold.h.gch: %.h.gch: | $(generated_files)
	printf '#define INCLUDE_%s\n' $(shared_options) >$*.h
	printf '#include "%s.h"\n' $(shared_headers) >>$*.h
	$(COMPILE.base) -MMD -MP -MF $*.d -x c++-header $*.h

-include hot.d cold.d

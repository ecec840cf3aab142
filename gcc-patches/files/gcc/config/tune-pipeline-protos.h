/* Interface of -mtune-pipeline to the back ends.

   This file is part of GCC, and is distributed under the GNU General Public
   License, version 3 or (at your option) any later version.  See the file
   COPYING3.  */

#ifndef GCC_TUNE_PIPELINE_PROTOS_H
#define GCC_TUNE_PIPELINE_PROTOS_H

#ifdef RTX_CODE
extern bool tune_pipeline_doubleword_p (rtx_insn *);
extern bool tune_pipeline_branch_p (rtx_insn *, rtx_insn *);
extern void tune_pipeline_reorder (rtx_insn **, int);
#endif

#endif

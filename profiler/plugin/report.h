/* The figures in the report, as JSON for aes_ise/profiling/.  SPDX-License-Identifier: MIT */
#ifndef REPORT_H
#define REPORT_H

void put_results(void);

#endif

#pragma once

/* docs/classroom.md states each of these. */

#define ADI_CLASS_MAX_PUPILS 1200
#define ADI_CLASS_CODE_LENGTH 8
/* In one round, so that no page grows without end. */
#define ADI_CLASS_MAX_MOVES 500

/* A page that shows asks at least every 4 s, so a phone that is silent for this long is away. */
#define ADI_CLASS_AWAY_SECONDS 10
/* How long a rival may keep the turn before another one is offered. */
#define ADI_CLASS_PATIENCE_SECONDS 25

#define ADI_CLASS_MAX_HEADER_BYTES 8192
#define ADI_CLASS_MAX_BODY_BYTES 4096
#define ADI_CLASS_MAX_CONNECTIONS 2048
/* From accepting a connection to closing it, whatever it does. */
#define ADI_CLASS_TIMEOUT_MS 10000

/* The requests of one pupil. */
#define ADI_CLASS_REQUEST_BURST 300
#define ADI_CLASS_REQUESTS_PER_SECOND 30

/* Wrong codes, from everyone together. Past them, the answer to any code is held back. */
#define ADI_CLASS_WRONG_CODE_BURST 10
#define ADI_CLASS_WRONG_CODES_PER_SECOND 1
#define ADI_CLASS_CODE_HOLD_MS 250

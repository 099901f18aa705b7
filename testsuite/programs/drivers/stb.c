/* stb: writing, reading, resizing and compressing images; drawing glyphs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb/stb_dxt.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>
#include <stb/stb_truetype.h>

#include "tasks.h"

enum
{
  SIDE = 128,
  CHANNELS = 4,
  SIZE = SIDE * SIDE * CHANNELS
};

struct file
{
  int size;
  unsigned char bytes[1 << 20];
};

static unsigned char picture[SIZE], result[4 * SIZE];
static struct file png, jpeg, typeface;
static stbtt_fontinfo font;

void
prepare (void)
{
  draw_picture (picture, SIDE, CHANNELS);
  FILE *stream
      = fopen ("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "rb");
  if (!stream || !fread (typeface.bytes, 1, sizeof typeface.bytes, stream))
    {
      perror ("the font of fonts-dejavu-core");
      exit (EXIT_FAILURE);
    }
  fclose (stream);
  stbtt_InitFont (&font, typeface.bytes, 0);
}

static void
append (void *context, void *data, int size)
{
  struct file *file = context;
  memcpy (file->bytes + file->size, data, size);
  file->size += size;
  record (data, size);
}

static void
write_png (void)
{
  png.size = 0;
  stbi_write_png_to_func (append, &png, SIDE, SIDE, CHANNELS, picture, 0);
}

static void
write_jpeg (void)
{
  jpeg.size = 0;
  stbi_write_jpg_to_func (append, &jpeg, SIDE, SIDE, CHANNELS, picture, 85);
}

static void
read_image (const struct file *file, int channels)
{
  int width, height, stored;
  unsigned char *pixels = stbi_load_from_memory (
      file->bytes, file->size, &width, &height, &stored, channels);
  record (pixels, (size_t) width * height * channels);
  stbi_image_free (pixels);
}

static void
read_png (void)
{
  read_image (&png, CHANNELS);
}

static void
read_jpeg (void)
{
  read_image (&jpeg, 3);
}

static void
resize (void)
{
  for (int side = SIDE / 2 + 1; side < 2 * SIDE; side += SIDE)
    {
      stbir_resize_uint8 (picture, SIDE, SIDE, 0, result, side, side, 0,
			  CHANNELS);
      record (result, (size_t) side * side * CHANNELS);
    }
}

static void
compress_dxt (void)
{
  for (int i = 0; i < SIZE; i += 64)
    stb_compress_dxt_block (result + i / 4, picture + i, 1, STB_DXT_HIGHQUAL);
  record (result, SIZE / 4);
}

static void
draw_glyphs (void)
{
  float scale = stbtt_ScaleForPixelHeight (&font, 48);
  for (int letter = '!'; letter <= '~'; letter++)
    {
      int width, height;
      unsigned char *glyph = stbtt_GetCodepointBitmap (
	  &font, scale, scale, letter, &width, &height, NULL, NULL);
      record (glyph, (size_t) width * height);
      stbtt_FreeBitmap (glyph, NULL);
    }
}

const struct task tasks[]
    = { { "write PNG", write_png },   { "read PNG", read_png },
	{ "write JPEG", write_jpeg }, { "read JPEG", read_jpeg },
	{ "resize", resize },	      { "DXT", compress_dxt },
	{ "glyphs", draw_glyphs },    { NULL, NULL } };

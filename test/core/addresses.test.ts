import { describe, expect, it } from 'vitest';
import { withScheme } from '../../src/core/addresses.js';
import { linkToArticle, withArticlesLink } from '../../src/elements/browser/article.js';

describe('a link as people type it', () => {
  it.each([
    'example.com',
    'example.com/prize',
    'WWW.example.com',
    'www.example.coffee',
    'example.coffee/prize.html',
    'shop.example.co.uk?code=1',
    'example.com:8080/prize',
    'bücher.de',
  ])('%s is another site', (link) => expect(withScheme(link)).toBe(`https://${link}`));

  it.each(['me@example.com', 'First.Last+prize@example.de?subject=I won'])('%s is mail', (link) =>
    expect(withScheme(link)).toBe(`mailto:${link}`),
  );

  it.each([
    'prize',
    'prize.html',
    'coupon.epub',
    'rules.md#end',
    'index.php/prize',
    'logo@2x.png',
    'v1.2/prize',
    './example.com',
    '../example.com/prize',
    '/example.com',
    '//example.com',
    '?from=example.com',
    'http://example.com',
    'mailto:me@example.com',
    'javascript:a.b.co',
    '',
  ])('"%s" stays', (link) => expect(withScheme(link)).toBe(link));
});

describe('a link from an iframe', () => {
  const own = 'https://files.test/embed.html?game=gomoku-board&size=9';
  const around = 'https://blog.test/?p=7';
  const invite = `${own}&gomoku-board-0-invite=a%26b`;

  it('goes to the article and back, round after round', () => {
    const first = linkToArticle(invite, { own, around });
    expect(first).toMatch(/^https:\/\/blog\.test\/\?p=7&/);
    expect(withArticlesLink({ own, around: first })).toBe(invite);

    const reply = linkToArticle(`${invite}c`, { own: invite, around: first });
    expect(new URL(reply).searchParams.size).toBe(2);
    expect(withArticlesLink({ own, around: reply })).toBe(`${invite}c`);
  });

  it('is for no other frame, and sets no attribute', () => {
    const link = linkToArticle(invite, { own, around });
    expect(withArticlesLink({ own: `${own}&level=2`, around: link })).toBeUndefined();
    expect(withArticlesLink({ own, around: `${link}%26win-code%3DX` })).toBe(invite);
  });

  it("keeps moves in the frame's own link where the frame could not read them back", () => {
    const named = `${own}&page=https://blog.test/post`;
    expect(linkToArticle(`${named}&gomoku-board-0=k3`, { own: named })).toBe(
      'https://blog.test/post',
    );
    expect(linkToArticle(invite, { own: named })).toBe(invite);
  });

  it('stays where no article is known', () => {
    expect(linkToArticle(own, { own })).toBe(own);
    expect(linkToArticle(own, { own: `${own}&page=javascript:a` })).toBe(own);
  });
});

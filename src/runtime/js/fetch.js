// fetch, without a network: a data: or blob: URL gives its content, and any other a placeholder.
// The counts of microtasks are Node 24's, measured.
'use strict';

const { Blob, bytesOfPart } = require('./blob.js');
const { decode, encode } = require('./encoding.js');
const { afterLocalRead, afterMicrotasks } = require('./later.js');
const { defineInterface, failure, typeError } = require('./members.js');
const { Headers } = require('./parameters.js');
const { URL, localResource } = require('./url.js');

/** @typedef {import('./abort.js').AbortSignal} AbortSignal */

const placeholders = () => require('./placeholder.js');

const inNode = native.host === 'node';
const NODE_TICKS = { earlyFailure: 1, localResponse: 3, body: 2 };
/** The dialect: in Node, does a body come later than its headers? */
const BODY_COMES_LATE = 7;
/** The body of a response from the network. */
const UNKNOWN = Symbol('unknown');
/** The signal of the request that a response answers. @type {WeakMap<object, AbortSignal>} */
const signals = new WeakMap();

class Body {
  /** @type {Uint8Array | typeof UNKNOWN | null} */ #content;
  /** @type {InstanceType<typeof Headers> | undefined} */ #headers;
  #used = false;

  /** @param {unknown} content @param {unknown} headers */
  constructor(content, headers) {
    if (content === UNKNOWN) {
      this.#content = UNKNOWN;
      return;
    }
    this.#content = content === null || content === undefined ? null : bytesOfPart(content);
    this.#headers = new Headers(headers);
    if (typeof content === 'string' && !this.#headers.has('content-type')) {
      this.#headers.set('content-type', 'text/plain;charset=UTF-8');
    }
  }

  get bodyUsed() { return this.#used; }
  get headers() { return (this.#headers ??= new Headers(placeholders().placeholderHeaders())); }

  text() { return this.#read('text', () => decode(this.#bytes())); }
  bytes() { return this.#read('bytes', () => this.#bytes().slice()); }
  arrayBuffer() { return this.#read('arrayBuffer', () => this.#bytes().slice().buffer); }

  blob() {
    return this.#read('blob', () => new Blob([this.#bytes()], { type: this.headers.get('content-type') ?? '' }));
  }

  json() {
    return this.#read('json', () =>
      this.#content === UNKNOWN ? placeholders().placeholderJson() : JSON.parse(decode(this.#bytes())));
  }

  clone() {
    if (this.#used) throw typeError(failure('clone', 'Response', 'Response body is already used'));
    const copy = Reflect.construct(Body, [this.#content, this.#headers], this.constructor);
    const signal = signals.get(this);
    if (signal) signals.set(copy, signal);
    return Object.assign(copy, this);
  }

  #bytes() {
    return this.#content === UNKNOWN ? encode(placeholders().placeholderText()) : (this.#content ?? new Uint8Array());
  }

  /** @param {string} method @param {() => unknown} convert */
  #read(method, convert) {
    const api = `response.${method}`;
    const { promise, resolve, reject } = native.promise(api);
    const signal = signals.get(this);
    const finish = () => {
      if (signal?.aborted) return;
      try {
        resolve(convert());
      } catch (error) {
        reject(error);
      }
    };
    const abort = () => afterMicrotasks(inNode ? NODE_TICKS.earlyFailure : 0, api, () => reject(signal?.reason));
    if (this.#used) {
      const reason = inNode ? 'Body is unusable: Body has already been read' : 'body stream already read';
      reject(typeError(failure(method, 'Response', reason)));
    } else if (signal?.aborted) {
      abort();
    } else if (this.#content === null) {
      finish();
    } else {
      this.#used = true;
      if (this.#content === UNKNOWN) placeholders().startReading(method);
      if (signal) require('./abort.js').whenAborted(signal, abort);
      if (!inNode || this.#content !== UNKNOWN) afterLocalRead(NODE_TICKS.body, api, finish);
      else if (native.dialect(BODY_COMES_LATE)) native.networkTask(finish, api, true);
      else native.tick(api, finish);
    }
    return promise;
  }
}

class Request extends Body {
  /** @param {unknown} input @param {Record<string, any>} [init] */
  constructor(input, init) {
    const from = input instanceof Request ? input : undefined;
    super(init?.body, init?.headers ?? from?.headers);
    /** @type {string} */
    this.url = from?.url ?? String(input);
    /** @type {string} */
    this.method = String(init?.method ?? from?.method ?? 'GET').toUpperCase();
    /** @type {AbortSignal | undefined} */
    this.signal = init?.signal ?? from?.signal;
  }
}
defineInterface(Request, 'attribute body cache credentials destination duplex formData integrity ' +
  'isHistoryNavigation isReloadNavigation keepalive mode redirect referrer referrerPolicy textStream');

class Response extends Body {
  /** @param {unknown} [content] @param {Record<string, any>} [init] */
  constructor(content, init) {
    super(content, init?.headers);
    this.status = Number(init?.status ?? 200);
    this.statusText = String(init?.statusText ?? '');
    this.ok = this.status >= 200 && this.status < 300;
    this.redirected = false;
    this.type = 'default';
    this.url = '';
  }

  /** @param {unknown} value @param {Record<string, any>} [init] */
  static json(value, init) {
    const headers = new Headers(init?.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(JSON.stringify(value), { ...init, headers });
  }
}
defineInterface(Response, 'body formData textStream');
native.refuseMembers(Response, 'Response', 'error redirect');

/** @param {string} url @param {unknown} content @param {string} [type] */
function responseFrom(url, content, type) {
  const response = new Response(content, { statusText: 'OK', headers: { 'content-type': type } });
  return Object.assign(response, { type: 'basic', url });
}

/**
 * Starts a request, and returns a function that cancels it.
 * @param {string} url @param {(response: Response) => void} resolve @param {(error: unknown) => void} reject
 */
function start(url, resolve, reject) {
  const local = localResource(url);
  if (local) {
    const respond = () => resolve(responseFrom(url, local.bytes, local.type));
    afterLocalRead(NODE_TICKS.localResponse, 'fetch', respond);
  } else if (/^(?!https?:)[a-z][a-z\d+.-]*:/i.test(url)) {
    const error = typeError(inNode ? 'fetch failed' : 'Failed to fetch');
    afterMicrotasks(inNode ? NODE_TICKS.localResponse : 0, 'fetch', () => reject(error));
  } else {
    native.note('fetch never touches a network here: each request is taken to succeed, at an unknown time.');
    const task = native.networkTask(() => resolve(responseFrom(url, UNKNOWN)), 'fetch', true);
    return () => native.cancelNetwork(task);
  }
  return () => {};
}

/** @param {unknown} input @param {Record<string, any>} [init] */
function fetch(input, init) {
  const { promise, resolve, reject } = native.promise('fetch');
  /** @param {unknown} error */
  const fail = (error) => afterMicrotasks(inNode ? NODE_TICKS.earlyFailure : 0, 'fetch', () => reject(error));
  const { url, signal } = new Request(input, init);
  // Only a page has an address for a relative URL to start from.
  if (!URL.canParse(url, inNode ? undefined : 'https://page.invalid/')) {
    fail(typeError(failure('fetch', 'Window', `Failed to parse URL from ${url}`)));
  } else if (signal?.aborted) {
    fail(signal.reason);
  } else {
    /** @type {Response | undefined} */
    let answer;
    const cancel = start(url, (response) => {
      answer = response;
      if (signal) signals.set(response, signal);
      resolve(response);
    }, reject);
    if (signal) {
      require('./abort.js').whenAborted(signal, () => {
        if (inNode && answer && !answer.bodyUsed && localResource(url)) {
          native.refuse('Aborting the fetch of a data: URL before its body is read crashes Node itself.');
        }
        cancel();
        fail(signal.reason);
      });
    }
  }
  return promise;
}

module.exports = { Request, Response, fetch };
